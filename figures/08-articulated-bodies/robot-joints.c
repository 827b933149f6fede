/* The UR5, worked joint by joint. */
#include "solid-robot.h"

enum { HINGES = 6 };

static const struct {
    const char *name;
    double most, usual; /* degrees */
} hinges[HINGES] = {{"base", 180, 150},    {"shoulder", 0, -70},
                    {"elbow", 180, 70},    {"wrist 1", 180, -90},
                    {"wrist 2", 180, -90}, {"wrist 3", 180, 0}};

void figure(canvas *c)
{
    const double degree = PI / 180;
    tr_real theta[HINGES];
    for (int k = 0; k < HINGES; k++)
        theta[k] = angle_slider(c, hinges[k].name, hinges[k].name, -PI,
                                hinges[k].most * degree,
                                hinges[k].usual * degree);
    arm_parts parts;
    tr_body arm = arm_ur5(&parts);
    tr_transform world[HINGES + 1];
    tr_body_pose(&arm, theta, world);
    tr_vec3 p = world[HINGES].position;

    panels(c, 1, 380);
    view *v = space_view(c, xyz(0.2, 0, 0.22), 0.39);
    title(v, "$\\vp = (%.2f, %.2f, %.2f)$", p.x, p.y, p.z);
    camera(v, -1.35, 0.35);
    draw_floor(v, xy(0.25, 0), 0.375, 0.125);
    draw_solid_robot(v, &arm, world, UR5_CASINGS);
    draw_drop(v, p, GUIDE);
    draw_dot(v, p, RESULT | ON_TOP);
}
