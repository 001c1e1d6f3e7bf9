"""The built-in names that no plugin may define: those of the first release.

This list never grows. A later built-in gives way to a plugin that has its name.
"""

RESERVED = {
    "component": """anchor board bomb button camera canvas color cursor endless field hex_cell hud
        ice launcher map panel position queue rainbow rules scenery sprite star stone terrain text
        tip traveller velocity""",
    "system": """aim anchor bomb bonus ceiling endless goal gravity_drop hurry ice launcher loss
        map_cursor match menu physics pick rainbow route score snapping star stone terrain turn
        walk""",
    "action": "add_score add_shots free_group lose show_text spawn win",
    "image": """anchor arrow barrel blue bomb cradle cyan dot grass green hexagon ice key orange
        peaks purple rainbow red ring spark star step stone traveller trees waves white yellow""",
}
