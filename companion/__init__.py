"""What only this repository needs: experiments, the notebooks' helpers, the site."""
