"""Sphinx's settings for the report. companion/site lays out the pages."""

import sys
from pathlib import Path

project = html_title = "evsum"
extensions = ["myst_nb", "sphinx.ext.autodoc"]

nb_execution_mode = "off"  # papermill has run them
nb_render_markdown_format = "myst"
nb_merge_streams = True
nb_code_prompt_show = nb_code_prompt_hide = "Code"

# The pages are Markdown as Jupyter and code hosts read it.
myst_enable_extensions = ["dollarmath", "html_image", "strikethrough"]
myst_dmath_double_inline = True
myst_disable_syntax = ["myst_role", "myst_line_comment", "myst_target"]
myst_all_links_external = True  # companion/site/links.py resolves them
suppress_warnings = ["myst.strikethrough", "misc.highlighting_failure"]
highlight_language = "text"
smartquotes = False

autodoc_member_order = "bysource"
autodoc_inherit_docstrings = False
add_module_names = False
python_use_unqualified_type_names = True
maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

# MathJax comes from the environment, so that the site loads nothing from the web.
mathjax_path = "tex-svg-full.js"
html_static_path = ["static", f"{sys.prefix}/lib/mathjax/es5/{mathjax_path}"]
html_css_files = ["site.css"]
html_js_files = ["site.js"]
html_favicon = "static/icon.svg"
html_search_scorer = str(Path(__file__).with_name("search.js"))
html_copy_source = False
html_show_copyright = False
html_use_index = False
html_domain_indices = False

html_theme = "sphinx_book_theme"
html_context = {"default_mode": "auto"}
html_theme_options = {
    "home_page_in_toc": True,
    "use_download_button": False,
    "use_fullscreen_button": False,
    "navbar_persistent": [],
    "footer_content_items": [],
}
