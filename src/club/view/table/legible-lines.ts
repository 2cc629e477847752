/**
 * Seen from behind the cue, a line that crosses the cloth is foreshortened to less than a pixel, and breaks up.
 * This widens it as far as it must, and as far as it may in the small map of a drill. Its geometry lies in the xy
 * plane, and has an `across` attribute: the step from the line's middle to each vertex, or zero for what is not a line.
 */
import type { Material } from 'three';

const VERTEX_HEAD = `
attribute vec2 across;
uniform float leastShare;
const float WIDEST_HALF_METRES = 0.012;`;

const VERTEX_BODY = `
float halfWidth = length(across);
if (halfWidth > 0.0) {
  vec2 outwards = across / halfWidth;
  vec3 place = (modelViewMatrix * vec4(transformed, 1.0)).xyz;
  vec3 sight = normalize(place);
  vec3 along = mat3(modelViewMatrix) * vec3(-outwards.y, outwards.x, 0.0);
  float foreshortening = abs(dot(sight, modelViewMatrix[2].xyz)) / length(cross(sight, along));
  float needed = leastShare * length(place) / (projectionMatrix[1][1] * foreshortening);
  if (isOrthographic) needed = WIDEST_HALF_METRES;
  transformed.xy += outwards * max(0.0, min(needed, WIDEST_HALF_METRES) - halfWidth);
}`;

/** `leastShare` is the thinnest that a line may look, as a share of the picture's height. */
export function keepLinesLegible<Kind extends Material>(material: Kind, leastShare: number): Kind {
  material.onBeforeCompile = (shader) => {
    shader.uniforms.leastShare = { value: leastShare };
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', `#include <common>${VERTEX_HEAD}`)
      .replace('#include <begin_vertex>', `#include <begin_vertex>${VERTEX_BODY}`);
  };
  return material;
}
