/* Each joint model, with a sign for every joint of its stack. */
#include "canvas.h"
#include "support/joint-models.h"

static void draw_freedom(view *v, const tr_joint *joint, double travel)
{
    const style both = THIN | ARROW | BACK_ARROW | ON_TOP;
    tr_vec3 u = joint->axis;
    if (joint->kind == TR_JOINT_SLIDER) {
        draw_segment(v, tr_vec3_scale(u, -1), u, RESULT | both);
        return;
    }
    tr_vec3 centre = tr_vec3_scale(u, u.z > 0 ? 1.15 : 0.85);
    draw_segment(v, tr_vec3_scale(u, u.z > 0 ? 0 : -0.6),
                 along(centre, 0.25, u), TURNING | THIN | DASHED);
    bool narrow = travel < 0.1;
    double sweep = narrow ? 0.6 : 4.6;
    tr_vec3 middle = u.z > 0 ? X_AXIS : Z_AXIS;
    tr_vec3 start = tr_vec3_turn(middle, u, -sweep / 2);
    draw_turn(v, centre, u, along(centre, 0.27, start), sweep,
              TURNING | (narrow ? ON_TOP : both));
}

static void draw_bone_at(view *v, tr_transform t, style s)
{
    draw_box(v, tr_transform_apply(t, xyz(0, 0, 0.47)),
             tr_quat_to_mat3(t.rotation), xyz(0.2, 0.3, 0.9), s);
}

static void draw_model(canvas *c, joint_model model, double share)
{
    arm_parts parts;
    tr_body stack = joint_model_build(&parts, model);
    view *v = space_view(c, xyz(0, 0, 0.38), 1.02);
    title(v, "%s: %d", model.name, stack.coordinate_count);
    camera(v, 0.7, 0.42);
    draw_box(v, xyz(0, 0, -0.27), tr_mat3_identity(),
             xyz(0.5, 0.5, 0.5), GUIDE);
    tr_real theta[3] = {0};
    draw_bone_at(v, tr_transform_identity(), GIVEN | FAINT);
    for (int k = 0; k < stack.coordinate_count; k++) {
        bool back = model.stack[k] == 'x'; /* or it would hide */
        theta[k] = (back ? -share : share) * fmin(model.travel, 1.2);
        draw_freedom(v, &stack.joints[k], model.travel);
    }
    draw_bone_at(v, tr_body_tip(&stack, theta, stack.joint_count - 1),
                 GIVEN);
}

void figure(canvas *c)
{
    double share = slider(c, "movement", "movement", -1, 1, 0.55);
    panels(c, 4, 185);
    for (int i = 0; i < JOINT_MODELS; i++)
        draw_model(c, joint_models[i], share);
}
