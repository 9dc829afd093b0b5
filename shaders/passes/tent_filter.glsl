// Four bilinear comparisons make a tent filter, whose half-way contour shows no stair-steps.
float tentFiltered(sampler2DShadow map, vec3 place) {
    vec2 spread = 0.75 / vec2(textureSize(map, 0));
    return 0.25 * (texture(map, vec3(place.xy + spread, place.z)) + texture(map, vec3(place.xy - spread, place.z)) +
                   texture(map, vec3(place.xy + vec2(spread.x, -spread.y), place.z)) +
                   texture(map, vec3(place.xy + vec2(-spread.x, spread.y), place.z)));
}
