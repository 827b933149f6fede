/* The three industrial arms, posed from their tables. */
#include "solid-robot.h"

enum { UR5, PANDA, IIWA, ROBOTS };

static const casing SEVEN_CASINGS[] = {
    {0.055, 0}, {0.068, 0}, {0.05, 0}, {0.062, 0},
    {0.043, 0}, {0.052, 0}, {0.036, 0}};

void figure(canvas *c)
{
    static const char *const names[] = {"UR5", "Panda", "iiwa"};
    const tr_real poses[ROBOTS][7] = {{2.8, -1.4, 1, -1.2, -1.5, 0},
                                      {0, -0.2, 0, -1.6, 0, 1.7, 0},
                                      {0, 0.25, 0, -1.4, 0, 1.1, 0}};
    int which = choice(c, "robot", names, ROBOTS, PANDA);
    double bend = slider(c, "movement", "movement", -0.4, 0.4, 0);
    arm_parts parts;
    tr_body arm = which == UR5     ? arm_ur5(&parts)
                  : which == PANDA ? arm_panda(&parts)
                                   : arm_iiwa(&parts);
    tr_real theta[7];
    for (int k = 0; k < 7; k++)
        theta[k] = poses[which][k] + bend;
    tr_transform world[8];
    tr_body_pose(&arm, theta, world);

    panels(c, 1, 420);
    view *v = space_view(c, xyz(0.22, 0, 0.42), 0.5);
    title(v, "%s: %d hinges", names[which], arm.coordinate_count);
    camera(v, -1.15, 0.3);
    draw_solid_robot(v, &arm, world,
                     which == UR5 ? UR5_CASINGS : SEVEN_CASINGS);
}
