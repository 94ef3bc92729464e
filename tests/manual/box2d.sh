#!/bin/sh
# box2d.sh FOLDER_OF_THE_MODULE'S_OBJECT_FILES: runs the code in outlines.md. Needs g++ and Box2D 2.4.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"

awk '/^```cpp$/ { on = 1; next } /^```/ { on = 0 } on' "$root/docs/outlines.md" >chains.inc
cat >drop.cpp <<'CODE'
#include <box2d/box2d.h>
#include <cmath>
#include <hit.h>
#include <vector>
#include "chains.inc"

// A block from 0, 100 to 200, 200, with a cave from 50, 130 to 150, 180. One ball falls on the block, and
// one inside the cave. A chain that ran the wrong way would let them through.
int main() {
    std::vector<uint8_t> alpha(200 * 100, 255);
    for (int i = 0; i < 100 * 50; i++) alpha[(30 + i / 100) * 200 + 50 + i % 100] = 0;
    hit_mask_desc desc = {};
    desc.pixels = alpha.data(), desc.size = alpha.size(), desc.width = 200, desc.height = 100;
    desc.pixel_bytes = 1;
    hit_mask *mask;
    hit_outline *outline;
    if (hit_mask_create(&mask, &desc) != HIT_OK) return 1;
    const hit_shape block = hit_shape_at(mask, 0, 100);
    if (hit_outline_create(&outline, &block, 1.5) != HIT_OK) return 1;

    const float metres = 0.05f;
    b2World world(b2Vec2(0, 10));
    b2BodyDef body;
    add_chains(world.CreateBody(&body), outline, metres);
    b2CircleShape ball;
    ball.m_radius = 5 * metres;
    body.type = b2_dynamicBody;
    const float starts[] = {50, 140}, floors[] = {100, 180};
    for (int i = 0; i < 2; i++) {
        body.position = metres * b2Vec2(100, starts[i]);
        b2Body *falling = world.CreateBody(&body);
        falling->CreateFixture(&ball, 1);
        for (int frame = 0; frame < 180; frame++) world.Step(1 / 60.f, 8, 3);
        if (std::fabs(falling->GetPosition().y / metres + 5 - floors[i]) > 0.5) return 1;
    }
    return 0;
}
CODE
check "the manual's code compiles" g++ -I"$root/src/hit" drop.cpp "$1"/*.o -lbox2d -o drop
check "and balls rest on the block and in its cave" ./drop
finish
