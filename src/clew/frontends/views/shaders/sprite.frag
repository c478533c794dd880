#version 330 core
in vec2 texel;
uniform sampler2D picture;
out vec4 color;

void main() {
    color = texture(picture, texel);
}
