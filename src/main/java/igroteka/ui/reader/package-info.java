/** The reading screen: a chapter's text with its boards, the contents and the search. */
package igroteka.ui.reader;
