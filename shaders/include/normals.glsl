// Tilts a normal by a tangent-space one whose green points up the image. The tangent frame comes from the pixel's
// derivatives, after Christian Schüler, "Normal Mapping Without Precomputed Tangents" (2013).
vec3 tiltNormal(vec3 normal, vec3 tilt, vec3 position, vec2 uv, float faceSign) {
    vec3 alongX = dFdx(position);
    vec3 alongY = dFdy(position);
    vec3 acrossY = cross(alongY, normal);
    vec3 acrossX = cross(normal, alongX);
    vec3 right = acrossY * dFdx(uv.x) + acrossX * dFdy(uv.x);
    vec3 down = acrossY * dFdx(uv.y) + acrossX * dFdy(uv.y);
    float longest = max(dot(right, right), dot(down, down));
    // The sign makes this hold whichever way the target's screen and world axes turn.
    float scale = longest > 0.0 ? sign(dot(alongX, acrossY)) * faceSign * inversesqrt(longest) : 0.0;
    return normalize((right * tilt.x - down * tilt.y) * scale + normal * tilt.z);
}

// Where a normal falls on a matcap. The frame follows the view ray, so the picture holds still toward the edges of
// a wide view.
vec2 matcapUv(vec3 normal, vec3 towardEye, vec3 cameraUpAxis) {
    vec3 up = normalize(cameraUpAxis - towardEye * dot(cameraUpAxis, towardEye));
    vec3 right = cross(up, towardEye);
    return 0.5 + 0.5 * vec2(dot(right, normal), -dot(up, normal));
}
