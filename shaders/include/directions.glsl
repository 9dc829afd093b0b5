// Unlike normalize(), it gives no NaN for a vector of no length.
vec3 unitOf(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-12));
}

// What is left of `direction` at right angles to a unit `axis`.
vec3 squareTo(vec3 direction, vec3 axis) {
    return direction - axis * dot(direction, axis);
}
