from time_of_impact import time_of_impact


def move_one_frame(cx, cy, r1, vx, vy, px, py, r2, fps):
    sx = vx / fps
    sy = vy / fps
    impact = time_of_impact(cx, cy, r1, sx, sy, px, py, r2)
    share = 1 if impact is None else min(impact, 1)
    return cx + share * sx, cy + share * sy
