/** What the figures of data and descent say, against values that were worked out by hand. */

import { test } from "node:test";
import { choose, nudge, place, reads, rows, slide } from "./figuring";

const axes = ["across", "up"];

test("spread: one value moves the mean, and not the median", async () => {
  await place("spread", { x: [2, 4, 4, 4, 5, 5, 7, 9], unit: "m" });
  await reads("mean 5", "median 4.5", "variance (÷ 8) 4", "standard deviation 2");
  await nudge(7, 8);
  await reads("mean 5.5", "median 4.5", "variance (÷ 8) 9.75");
});

test("outlier: among five values, a z-score stays below 2", async () => {
  await place("outlier", { x: [1, 2, 3, 4, 5], unit: "m" });
  await nudge(0, 90);
  await reads("its value 50", "its z-score 1.997", "the others' range, min-max 0.06");
});

test("components: the variances along and across have a fixed sum", async () => {
  await place("components", { X: rows("3 3; -1 -1; 2 0; 0 2"), axes });
  await reads("variance along it 2.5", "variance across it 2.5", "their sum 5");
  await nudge(0, 45);
  await reads(
    "variance along it 4",
    "share along it 80%",
    "No line gives more variance along the line.",
  );
  await nudge(0, 90);
  await reads("variance along it 1", "No line gives less variance along the line.");
  await place("components", { X: rows("1 0; 0 1; -1 0; 0 -1"), axes });
  await reads("Every line has the same variance.");
});

test("neighbours: z-scores change the vote, and ties are told", async () => {
  const X = rows("0 0; 0 200; 2 100; 2 300");
  await place("neighbours", { X, labels: ["a", "a", "b", "b"], point: [0, 90], axes });
  await slide(0, "Home");
  await reads("distance to number 1 ≈ 10.2", "The vote gives b.");
  await slide(0, 1);
  await reads("The vote is a tie. The nearest of the tied points gives b.");
  await choose("z-scores");
  await reads("● a 2 of 2", "distance to number 2 ≈ 0.984", "The vote gives a.");
  await slide(0, "Home");
  await nudge(0, 0, 2);
  await reads("The vote gives a. Another point is just as near. The earlier row was taken.");
});

test("residuals: the best line can be reached", async () => {
  await place("residuals", { x: [1, 2, 3], y: [1, 5, 6] });
  await nudge(0, 0, -100);
  await nudge(1, 0, 100);
  await reads("line y = −1 + 2.5x", "least possible 0.5", "You are within 1% of the least cost.");
});

test("overfitting: a parabola needs degree 2", async () => {
  const hidden = { hidden_x: [-3, 0, 3], hidden_y: [9, 0, 9] };
  await place("overfitting", { x: [-2, -1, 0, 1, 2], y: [4, 1, 0, 1, 4], ...hidden });
  await reads("error on the fitted points 1.67", "error on the hidden points 5.83");
  await slide(0, 1);
  await reads("error on the fitted points 0", "error on the hidden points 0");
});

test("slope: on x², each step multiplies by 1 − 2α", async () => {
  await place("slope", { coefficients: [1, 0, 0], between: [-3, 3], start: 2, rate: 0.25 });
  await reads("slope there 4", "after 3 steps 0.25", "The last step went down.");
  await slide(0, 2);
  await reads("after 3 steps 0", "The slope is 0 here, so the point moves no more.");
  await slide(0, 2);
  await reads("after 3 steps −2", "The last step ended at the same height.");
  await slide(0, "End");
  await slide(1, "End");
  await reads("The point is so far away after 20 steps that we stop.");
  await nudge(0, -8);
  await reads("The slope at the start is 0, so the point does not move.");
});

test("gradient: the greater eigenvalue limits the rate, unless the start has no part along it", async () => {
  await place("gradient", { H: rows("3 1; 1 3"), lowest: [1, 1], start: [3, 1], rate: 0.25 });
  await reads(
    "cost there 6",
    "gradient there (6, 2)",
    "after 3 steps (1.125, 0.875)",
    "The path converges.",
  );
  await slide(0, 2);
  await reads("after 3 steps (0, 0)", "The path jumps from side to side for ever.");
  await slide(0, 1);
  await reads("The path diverges: in the end, each step makes the cost greater.");
  await nudge(0, 0, -8);
  await reads("after 3 steps (0.75, 1.25)", "The path converges, but it jumps from side to side.");
});

test("descent: with uncorrelated z-scores, each step multiplies the error by 1 − 2α", async () => {
  // The cost is 1 + 14 (1 − 2α)^(2k), so α = 0.1 needs 17 steps to come within 1%.
  await place("descent", { X: rows("1 1; 1 3; 3 1; 3 3"), y: [1, 1, 3, 7], feature: "x" });
  await choose("z-scores");
  await slide(0, 24);
  await reads("Within 1% of the least cost after 17 steps.");
  await slide(0, "End");
  await reads("It diverges: each step overshoots by more than the last.");
});

test("boundary: the log loss, the wrong side, and points on the line", async () => {
  await place("boundary", { X: rows("0 0; 0 2; 2 0; 2 2"), labels: ["a", "a", "b", "b"], axes });
  // Each point is one z-score from the line, so the loss is log(1 + e^(−steepness)).
  await reads("mean log loss ≈ 0.127", "The line separates the two classes.");
  await slide(0, -2);
  await choose("swapped");
  await reads("wrong, in rings 4 of 4", "mean log loss ≈ 1.313");
  await nudge(0, 20);
  await nudge(1, 20);
  await reads("wrong, in rings 2 of 4", "on the line 2", "mean log loss ≈ 1.41");
});
