"""What runs in the browser: the glue between its pages and the rest of the package."""
