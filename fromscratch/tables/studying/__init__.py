"""The mathematics on a sheet's columns: statistics, a line or a classifier, and predictions."""

from fromscratch.tables.studying._bowl import Bowl as Bowl
from fromscratch.tables.studying._classification import Classification as Classification
from fromscratch.tables.studying._predictions import Predictions as Predictions
from fromscratch.tables.studying._predictions import predict_sheet as predict_sheet
from fromscratch.tables.studying._predictions import predict_typed as predict_typed
from fromscratch.tables.studying._predictor import Predictor as Predictor
from fromscratch.tables.studying._selection import Selection as Selection
from fromscratch.tables.studying._selection import select as select
from fromscratch.tables.studying._selection import target_of as target_of
from fromscratch.tables.studying._study import Score as Score
from fromscratch.tables.studying._study import Settings as Settings
from fromscratch.tables.studying._study import Study as Study
from fromscratch.tables.studying._summary import Summary as Summary
from fromscratch.tables.studying._summary import summarize as summarize
