/** The figures in space, which can be turned. */

import { box } from "./box";
import { planeProjection, spanInSpace } from "./combinations";
import { quadraticForm } from "./form";
import { planes } from "./planes";
import { spaces } from "./spaces";

export const IN_SPACE = {
  box,
  plane_projection: planeProjection,
  planes,
  quadratic_form: quadraticForm,
  spaces,
  span_in_space: spanInSpace,
};
