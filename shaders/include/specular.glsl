vec3 halfwayOf(vec3 towardLight, vec3 towardEye) {
    return normalize(towardLight + towardEye * 0.9999);
}

float blinnPhong(vec3 normal, vec3 towardLight, vec3 towardEye, float gloss) {
    return pow(max(dot(normal, halfwayOf(towardLight, towardEye)), 0.00001), gloss);
}

// GGX with Smith's height-correlated visibility and Schlick's Fresnel: glTF 2.0, appendix B. It is scaled by pi, so
// that a light of strength 1 shows a matt surface in its own colour, and not yet multiplied by N.L.
vec3 ggx(vec3 base, float metallic, float roughness, vec3 normal, vec3 towardLight, vec3 towardEye) {
    vec3 halfway = halfwayOf(towardLight, towardEye);
    float toLight = saturate(dot(normal, towardLight));
    float toEye = saturate(dot(normal, towardEye));
    float toHalfway = saturate(dot(normal, halfway));
    // Any smoother, and the sun's reflection would fall between pixels.
    float alpha2 = pow(max(roughness, 0.0525), 4.0);
    float lobe = toHalfway * toHalfway * (alpha2 - 1.0) + 1.0;
    float masking = toLight * sqrt(mix(toEye * toEye, 1.0, alpha2)) + toEye * sqrt(mix(toLight * toLight, 1.0, alpha2));
    float grazing = pow(max(1.0 - dot(towardEye, halfway), 0.00001), 5.0);
    vec3 fresnel = mix(mix(splat3(0.04), base, metallic), splat3(1.0), grazing);
    return fresnel * alpha2 / (lobe * lobe) * 0.5 / max(masking, 0.000001);
}
