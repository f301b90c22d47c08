/** Waits until the cards of an offer hear keys, and takes one. */
export async function takeCard(player, question, key = "1") {
  await player.see(new RegExp(`${question}.*Enter Take`, "s"));
  await player.press(key);
}
