/** What a learner has done: an append-only journal of events, and everything that is derived from it. */
package igroteka.progress;
