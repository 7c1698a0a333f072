"""Where the cards go in the pictures on the site's pages."""

TEMPLATE_GLOBALS: dict[str, object] = {}
