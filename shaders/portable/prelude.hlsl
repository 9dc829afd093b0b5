// Turns the portable subset into HLSL. Define TOON_VERTEX first in a vertex shader.

#define vec2 float2
#define vec3 float3
#define vec4 float4
// FXC refuses a constructor with one scalar, but takes a cast.
#define splat2(x) ((float2)(x))
#define splat3(x) ((float3)(x))
#define splat4(x) ((float4)(x))
#define mix lerp
#define fract frac
#define inversesqrt rsqrt
#define dFdx ddx
#define dFdy ddy
// Not fmod, which rounds toward zero.
#define mod(x, y) ((x) - (y) * floor((x) / (y)))

#define TOON_CONST static const
#define TOON_VALUES(count) cbuffer ToonValues { float4 toonValues[count]; };
#define TOON_TEXTURE(name) Texture2D name; SamplerState name##Sampler;
#define TOON_READ_BASE(name, uv) name.SampleLevel(name##Sampler, uv, 0.0)
#ifdef TOON_VERTEX
#define TOON_READ(name, uv) name.SampleLevel(name##Sampler, uv, 0.0)
#else
#define TOON_READ(name, uv) name.Sample(name##Sampler, uv)
#endif
