"""Small files of each format, made from their parts."""

import io
import zipfile
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

import newstext

USUAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
STORY = [
    "Officials closed the harbour bridge on Monday after engineers found a crack in "
    "one of its towers.",
    "The government said that the repairs would take six weeks and cost about four "
    "million euros.",
    "A ferry will carry passengers across the river twice an hour until the bridge is "
    "open again.",
]


def document(source, language="en"):
    if isinstance(source, Path):
        return newstext.read(source, language)[0]
    return newstext.parse(source, language)


def sentences(source, language="en"):
    return list(document(source, language).sentences)


def page(body, head=""):
    return (
        f"<!DOCTYPE html><html><head>{head}</head><body>"
        f'<nav><a href="/">Go to the home page.</a></nav>{body}'
        "<footer>All rights are reserved.</footer></body></html>"
    )


def paragraphs(texts):
    return "".join(f"<p>{text}</p>" for text in texts)


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def para(content, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{content}</w:p>'


def word(body, namespace=USUAL, styles=""):
    names = f'xmlns:w="{namespace}" xmlns:mc="urn:mc"'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        xml = f"<w:document {names}><w:body>{body}</w:body></w:document>"
        archive.writestr("word/document.xml", xml)
        archive.writestr("word/styles.xml", f"<w:styles {names}>{styles}</w:styles>")
    return file.getvalue()


def dictionary(**entries):
    return DictionaryObject({NameObject(f"/{k}"): v for k, v in entries.items()})


def pdf(*pages, **passwords):
    """A page is a list of lines. A line is a text, or (text, size, rise) pieces."""
    writer = PdfWriter()
    names = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}
    font = dictionary(**{key: NameObject(name) for key, name in names.items()})
    for lines in pages:
        commands = []
        for n, line in enumerate(lines):
            x = 50
            for text, size, rise in [(line, 10, 0)] if isinstance(line, str) else line:
                y = 750 - 24 * n + rise
                commands.append(f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET")
                x += 3 * len(text)
        stream = DecodedStreamObject()
        stream.set_data("\n".join(commands).encode())
        sheet = writer.add_blank_page(600, 800)
        sheet.replace_contents(stream)
        sheet[NameObject("/Resources")] = dictionary(Font=dictionary(F=font))
    if passwords:
        writer.encrypt(**passwords)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
