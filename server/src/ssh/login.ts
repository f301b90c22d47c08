import ssh2, { type AuthContext, type PublicKeyAuthContext } from "ssh2";
import { digestOf } from "../store/ids.ts";

function verifiedKey({ key, blob, signature, hashAlgo }: PublicKeyAuthContext): Buffer | undefined {
  const parsed = ssh2.utils.parseKey(key.data);
  if (parsed instanceof Error || parsed.type !== key.algo) return undefined;
  // With no signature, the client only asks whether such a key would do. A failed check may give an Error, and not false.
  const isSound = !signature || (blob && parsed.verify(blob, signature, hashAlgo) === true);
  return isSound ? parsed.getPublicSSH() : undefined;
}

/**
 * Answers one try at logging in. `onKey` gets the digest of a key that the client has proved to hold.
 * Clients try "none", then their keys, and then "keyboard-interactive", which lets in a guest and asks them nothing.
 */
export function logIn(attempt: AuthContext, onKey: (digest: string) => void): void {
  const key = attempt.method === "publickey" && verifiedKey(attempt);
  if (key && attempt.signature) onKey(digestOf(key.toString("base64")));
  if (key || attempt.method === "keyboard-interactive") attempt.accept();
  else attempt.reject(["publickey", "keyboard-interactive"]);
}
