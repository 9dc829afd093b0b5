// Takes bind vertices to the model's posture, once, for every pass to draw. deformed() in
// core/assets/motion/posture.cpp does the same for picking and for the rest pose.

uniform samplerBuffer joints; // Four columns each.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inUvs;
layout(location = 3) in vec4 inColor;
layout(location = 4) in uvec4 inJoints;
layout(location = 5) in vec4 inWeights;
layout(location = 6) in vec4 inTangent;
layout(location = 7) in vec3 inSmoothNormal;

out vec3 position;
out vec3 normal;
out vec4 uvs;
out vec4 vertexColor;
out vec4 tangent;
out vec3 smoothNormal;

mat4 weighted(uint joint, float weight) {
    int first = 4 * int(joint);
    return weight * mat4(texelFetch(joints, first), texelFetch(joints, first + 1), texelFetch(joints, first + 2),
                         texelFetch(joints, first + 3));
}

vec3 directionOf(vec3 vector) {
    return dot(vector, vector) > 0.0 ? normalize(vector) : vec3(0.0, 1.0, 0.0);
}

void main() {
    mat4 skin = weighted(inJoints.x, inWeights.x) + weighted(inJoints.y, inWeights.y) +
                weighted(inJoints.z, inWeights.z) + weighted(inJoints.w, inWeights.w);
    mat3 m = mat3(skin);
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    float handedness = dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    position = (skin * vec4(inPosition, 1.0)).xyz;
    normal = directionOf(cofactors * inNormal * handedness);
    uvs = inUvs;
    vertexColor = inColor;
    tangent = vec4(directionOf(m * inTangent.xyz), inTangent.w * handedness);
    smoothNormal = directionOf(cofactors * inSmoothNormal * handedness);
}
