"""The site: routes, templates, and the files that the browser runs."""
