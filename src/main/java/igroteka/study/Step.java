package igroteka.study;

import igroteka.engine.goal.Verdict;
import igroteka.text.Message;
import java.util.List;

/**
 * One move of the reader's with the verdict on it.
 *
 * @param reply the other side's moves, or the answer to a question; empty if there was none
 */
public record Step(String move, Verdict verdict, String reply, List<Message> reason) {}
