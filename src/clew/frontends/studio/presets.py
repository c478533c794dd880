"""Example mazes for the Make page, as query strings. A visitor sees the first one on arrival."""

PRESETS = {
    "Classic": "theme=rounded&seed=7",
    "Hard": "difficulty=hard&width=20&height=20&theme=night&solution=yes&seed=3",
    "Age 4": "age=4&theme=paths&start_icon=rabbit&finish_icon=carrot&seed=2",
    "Vortices": "width=15&height=15&vortices=1&theme=rounded&seed=1",
    "Cat": "mask=icon:cat&difficulty=easy&start_icon=rodent&finish_icon=cheese&seed=5",
    "Circle": "shape=circle&height=9&algorithm=wilson&color_by_distance=yes&seed=3",
    "Hedge": "mask=icon:rabbit&difficulty=easy&theme=hedge&finish_icon=carrot&seed=5",
    "Word": "text=HELLO&theme=rounded&seed=5",
    "Hidden": "reveal=icon:heart&width=30&solution=yes&seed=5",
    "Keys": "width=13&height=10&algorithm=wilson&keys=3&theme=rounded&seed=4",
    "Weave": "width=14&height=11&weave=yes&theme=paths&seed=2",
    "Labyrinth": "shape=circle&height=7&labyrinth=yes&theme=paths&seed=5",
}
