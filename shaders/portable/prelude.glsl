// What the portable subset adds to GLSL.

#define splat2(x) vec2(x)
#define splat3(x) vec3(x)
#define splat4(x) vec4(x)
#define saturate(x) clamp(x, 0.0, 1.0)
#define atan2(y, x) atan(y, x)

#define TOON_CONST const
#define TOON_VALUES(count) layout(std140) uniform ToonValues { vec4 toonValues[count]; };
#define TOON_TEXTURE(name) uniform sampler2D name;
#define TOON_READ(name, uv) texture(name, uv)
#define TOON_READ_BASE(name, uv) textureLod(name, uv, 0.0)
