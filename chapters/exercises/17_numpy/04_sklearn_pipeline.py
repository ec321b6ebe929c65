"""Scale, fit and predict with scikit-learn.

Label new rows by a vote of their k nearest training rows. Measure the distances in z-scores, and
follow the golden rule: the means and standard deviations come from the training rows alone.

Use scikit-learn, and not the scalers or models of fromscratch.
"""

import numpy as np
from numpy.typing import NDArray
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def sklearn_pipeline(
    X_train: NDArray[np.float64], labels: list[str], X_new: NDArray[np.float64], k: int
) -> list[str]:
    """A plain list with one label for each row of X_new.

    >>> birds = np.array([[38.0, 3700.0], [50.0, 3800.0]])  # Bill length in mm, and mass in g.
    >>> sklearn_pipeline(birds, ["Adelie", "Chinstrap"], np.array([[49.0, 3730.0]]), k=1)
    ['Chinstrap']
    """
    # BEGIN SOLUTION
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=k))
    model.fit(X_train, labels)
    return [str(label) for label in model.predict(X_new)]
    # END SOLUTION


# HINT: make_pipeline takes the steps in order: first a scaler, then a model. The result has fit and
#   predict, like any model.
# HINT: The number of neighbours is the setting n_neighbors. Fit on X_train and labels only.
# HINT: predict returns an array. Its tolist method makes a plain list.
# NEEDS: numpy sklearn
