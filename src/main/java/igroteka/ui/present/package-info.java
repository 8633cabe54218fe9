/**
 * Projection: a chapter as slides for a class, driven by a clicker, with the teacher's own screen where there is one.
 * Its boards are its own, so nothing done here reaches a learner's progress.
 */
package igroteka.ui.present;
