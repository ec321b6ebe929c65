"""A study's results as sentences and tables, JSON, CSV or a page. Nothing here prints."""

from fromscratch.tables.reporting._class_page import classifier_page as classifier_page
from fromscratch.tables.reporting._class_words import classifier_text as classifier_text
from fromscratch.tables.reporting._csv import predictions_csv as predictions_csv
from fromscratch.tables.reporting._description import description as description
from fromscratch.tables.reporting._json import classifier_json as classifier_json
from fromscratch.tables.reporting._json import fit_json as fit_json
from fromscratch.tables.reporting._page import fit_page as fit_page
from fromscratch.tables.reporting._words import fit_text as fit_text
from fromscratch.tables.reporting._words import prediction_text as prediction_text
from fromscratch.tables.reporting._words import remarks as remarks
