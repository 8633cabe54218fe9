package igroteka.games.corners;

/** A step, a jump or a chain of jumps. Only its ends matter. */
record Leap(int from, int to) {}
