"""The course as a static site. This room builds it; web/ holds the pages and their scripts."""
