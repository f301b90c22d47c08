declare module "gifenc" {
  interface FrameOptions {
    palette?: number[][];
    /** Milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** A copy of what has been encoded since the stream was last reset. */
    bytes(): Uint8Array;
    stream: { reset(): void };
  };
}
