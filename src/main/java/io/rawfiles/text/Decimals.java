package io.rawfiles.text;

/**
 * Between a decimal, as its digits and how many of them follow the point, and its double. Going
 * through text and the libraries makes a read of 17-digit doubles take nearly twice as long.
 */
public final class Decimals {
  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  public static final int LARGEST_POWER = POWERS.length - 1;

  private Decimals() {}

  public static double power(int exponent) {
    return POWERS[exponent];
  }

  /**
   * The nearest double, for up to 18 digits and 20 decimals. The correction errs by 2^-51 of the
   * gap between two doubles, and such a decimal is on their middle or over 2^-48 of the gap from
   * it.
   */
  public static double nearest(long unscaled, int scale) {
    double rough = (double) unscaled / POWERS[scale];
    return rough - offset(rough, unscaled, scale) / POWERS[scale];
  }

  /**
   * The last two digits of the shortest decimal for the same double, from 0 to 100. Takes 15 to 17
   * digits of which 9 to 19 are decimals, so that no candidate lies midway between two doubles.
   */
  public static int shortestEnding(long unscaled, int scale) {
    double value = nearest(unscaled, scale);
    double offset = offset(value, unscaled, scale);
    double halfGap = Math.ulp(value) / 2 * POWERS[scale];
    int ending = (int) (unscaled % 100);
    int hundreds = ending < 50 ? 0 : 100;
    if (Math.abs(hundreds - ending - offset) < halfGap) {
      return hundreds;
    }
    int tens = 10 * (int) Math.rint((ending + offset) / 10);
    int ones = (int) Math.rint(ending + offset);
    return Math.abs(tens - ending - offset) < halfGap ? tens : ones;
  }

  /** How far a double near the decimal lies above it, in units of the last digit. */
  private static double offset(double value, long unscaled, int scale) {
    double rounded = (double) unscaled;
    return Math.fma(value, POWERS[scale], -rounded) - (double) (unscaled - (long) rounded);
  }
}
