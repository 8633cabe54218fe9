/**
 * Sea battle. A {@code Fleet} of {@code Ship}s stands in a {@code Sea} as a {@code Layout}; the shooter keeps a
 * {@code Chart} of the answers, and {@code LayoutSearch} finds the layouts that fit it. No layout is ever chosen: the
 * rules answer from all that remain, and {@code Gunnery} finds the shots that succeed against every one. {@code Sheet}
 * draws any board in ballpoint on squared paper.
 */
package igroteka.games.seabattle;
