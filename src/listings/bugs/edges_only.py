from circle_segment import circle_segment_collision


def circle_polygon_collision(cx, cy, r, vertices):
    touches = False
    ax, ay = vertices[-1]
    for bx, by in vertices:
        touches = touches or circle_segment_collision(cx, cy, r, ax, ay, bx, by)
        ax, ay = bx, by
    return touches
