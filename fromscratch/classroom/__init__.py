"""A class's work: submissions, marks, rosters, the class report and quizzes."""
