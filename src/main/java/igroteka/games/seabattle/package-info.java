/**
 * Sea battle. A {@code Fleet} of {@code Ship}s stands in a {@code Sea} as a {@code Layout}; the shooter keeps a
 * {@code Chart} of the answers, and {@code LayoutSearch} finds the layouts that fit it. No layout is ever chosen: the
 * rules answer from all that remain, and {@code Gunnery} finds the shots that succeed against every one. {@code Sheet}
 * draws any board in ballpoint on squared paper.
 *
 * <p>In a {@code Duel} both fleets are real: they are placed on a {@code Theatre} through the {@code Dockyard}, and the
 * computer's {@code Gunner} and {@code SalvoGunner} are given only the answers. The {@code Marking} puzzles choose all
 * their squares beforehand, and {@code Cover} proves how few will do. {@code Regions} hides a {@code Cut} instead of a
 * fleet.
 */
package igroteka.games.seabattle;
