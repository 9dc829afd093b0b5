// The samples of the picture so far, premultiplied and in linear light.

#if TOON_SAMPLES > 1
uniform sampler2DMS picture;
#else
uniform sampler2D picture;
#endif

float brightest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}
