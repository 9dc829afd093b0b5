#include "srgb.glsl"

// A pattern's coordinates, turned by degrees, with one unit to each `size` pixels of 1080.
vec2 printPlace(vec2 place, float size, float degreesTurned) {
    vec2 turn = vec2(cos(radians(degreesTurned)), sin(radians(degreesTurned)));
    return vec2(dot(turn, place), turn.x * place.y - turn.y * place.x) * 1080.0 / size;
}

// The share of the paper that ink must cover to look as dark as this colour.
float inkFor(vec3 color) {
    return 1.0 - greyOf(toSrgb(color));
}

// A pattern finer than the pixels would shimmer, so there it gives way to its mean.
float evenedOut(float pattern, float mean, vec2 place) {
    return mix(pattern, mean, smoothstep(0.35, 0.6, max(length(dFdx(place)), length(dFdy(place)))));
}

vec3 inked(vec3 paper, vec3 ink, float coverage) {
    return decodeSrgb(mix(toSrgb(paper), toSrgb(ink), coverage));
}
