from circle_segment import circle_segment_collision


def circle_polygon_collision(cx, cy, r, vertices):
    touches_edge = False
    crossings = 0
    ax, ay = vertices[-1]
    for bx, by in vertices:
        if circle_segment_collision(cx, cy, r, ax, ay, bx, by):
            touches_edge = True
        if (ay > cy) != (by > cy):
            x = ax + (bx - ax) * (cy - ay) / (by - ay)
            if x > cx:
                crossings += 1
        ax, ay = bx, by
    inside = crossings % 2 == 1
    return touches_edge or inside
