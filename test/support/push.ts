// A browser's end of Web Push: its keys, and decryption as RFC 8291 gives it.
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const bytesOf = (text: string) => new TextEncoder().encode(text);
const base64url = (bytes: Uint8Array) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

async function hkdf(secret, salt, info: Uint8Array, length: number) {
  const key = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  const algorithm = { name: "HKDF", hash: "SHA-256", salt, info };
  return new Uint8Array(await crypto.subtle.deriveBits(algorithm, key, length * 8));
}

export async function newBrowser() {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  const own = new Uint8Array(await crypto.subtle.exportKey("raw", publicKey));
  const auth = crypto.getRandomValues(new Uint8Array(16));
  return {
    subscription: {
      endpoint: `https://fcm.googleapis.com/fcm/send/${crypto.randomUUID()}`,
      keys: { p256dh: base64url(own), auth: base64url(auth) },
    },
    async decrypt(body: Uint8Array) {
      const [salt, theirs, record] = [body.slice(0, 16), body.slice(21, 86), body.slice(86)];
      const sender = await crypto.subtle.importKey("raw", theirs, CURVE, false, []);
      const shared = await crypto.subtle.deriveBits({ ...CURVE, public: sender }, privateKey, 256);
      const info = new Uint8Array([...bytesOf("WebPush: info\0"), ...own, ...theirs]);
      const secret = await hkdf(shared, auth, info, 32);
      const keyBytes = await hkdf(secret, salt, bytesOf("Content-Encoding: aes128gcm\0"), 16);
      const iv = await hkdf(secret, salt, bytesOf("Content-Encoding: nonce\0"), 12);
      const key = await crypto.subtle.importKey("raw", keyBytes, "AES-GCM", false, ["decrypt"]);
      const padded = new Uint8Array(
        await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, record),
      );
      return JSON.parse(new TextDecoder().decode(padded.slice(0, padded.lastIndexOf(2))));
    },
  };
}
