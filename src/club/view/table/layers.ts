/** An inset draws only what is on this layer, which keeps it to a few draw calls. */
export const CLOSE_UP_LAYER = 1;
