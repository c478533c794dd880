"""The words that explain each algorithm, for the studio and for `clew watch`."""

from clew.animation.lessons import generators, solvers

LESSONS = generators.LESSONS | solvers.LESSONS
