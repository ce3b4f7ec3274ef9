BOARD = """
AABB
ACBB
CCDB
CDDD
"""

COLOURS = {"A": "tomato", "B": "skyblue", "C": "palegreen", "D": "gold"}
