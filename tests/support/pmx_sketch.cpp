#include "tests/support/pmx_sketch.h"

#include <QStringEncoder>

namespace toon::test {
namespace {

struct Writer {
    const PmxSketch& sketch;
    QByteArray bytes;

    Writer& whole(int value, int size = 4) {
        for (int i = 0; i < size; ++i)
            bytes += char(value >> 8 * i);
        return *this;
    }
    Writer& byte(int value) { return whole(value, 1); }
    Writer& index(int value) { return whole(value, sketch.indexSize); }
    Writer& floats(const std::vector<float>& values) {
        bytes.append(reinterpret_cast<const char*>(values.data()), 4 * qsizetype(values.size()));
        return *this;
    }
    Writer& zeros(size_t count) { return floats(std::vector<float>(count)); }
    Writer& text(const QString& value) {
        const QByteArray encoded =
            QStringEncoder(sketch.isUtf8 ? QStringEncoder::Utf8 : QStringEncoder::Utf16LE)(value);
        whole(int(encoded.size())).bytes += encoded;
        return *this;
    }
    Writer& name(const QString& value) { return text(value).text("english"); }
};

void writeRig(Writer& out) {
    out.whole(4);
    out.name("頭").floats({0, 12.5f, 0}).index(1).whole(0).whole(1, 2).index(-1);
    out.name("センター").floats({0, 0, 0}).index(-1).whole(0).whole(1, 2).index(0);
    out.name("髪").floats({5, 12.5f, 0}).index(0).whole(0).whole(0, 2).floats({0, -5, 0});
    out.name("連動").floats({0, 0, 0}).index(1).whole(0).whole(0x101, 2).index(-1).index(0).floats({0.5f});

    out.whole(3);
    out.name("あ").byte(3).byte(1).whole(1).index(1).floats({0, 0, -5});
    out.name("消す").byte(4).byte(8).whole(1).index(0).byte(0).floats({1, 1, 1, 0}).floats(std::vector<float>(24, 1));
    out.name("両方").byte(4).byte(0).whole(2).index(0).floats({0.5f}).index(1).floats({0.5f});
    out.whole(1).name("枠").byte(0).whole(1).byte(0).index(0);

    out.whole(2);
    out.name("頭").index(0).byte(0).whole(0xffff, 2).byte(0).floats({2, 0, 0, 0, 12.5f, 0}).zeros(8).byte(0);
    out.name("髪").index(2).byte(1).whole(0xffff, 2).byte(2).floats({0.5f, 4, 0, 5, 10, 0}).zeros(8).byte(1);
    out.whole(1).name("髪").byte(0).index(0).index(1).zeros(12).floats({-0.5f, 0, -0.5f, 0.5f, 0, 0.5f}).zeros(6);
}

} // namespace

QByteArray PmxSketch::bytes() const {
    Writer out{*this, "PMX "};
    out.floats({2.0f}).byte(8).byte(isUtf8).byte(0);
    for (int i = 0; i < 6; ++i)
        out.byte(indexSize);
    out.name("モデル").name("");

    out.whole(3);
    out.floats({0, 0, -1, 0, 0, -1, 0, 0}).byte(0).index(1).floats({1});
    out.floats({0, 25, -1, 0, 0, -1, 0, 1}).byte(1).index(0).index(1).floats({1, 1});
    out.floats({10, 0, -1, 0, 0, -1, 1, 0}).byte(2).index(3).index(-1).index(-1).index(-1).floats({1, 0, 0, 0, 0.5f});
    out.whole(3 * int(materials.size()));
    for (size_t i = 0; i < materials.size(); ++i)
        out.index(0).index(1).index(lastVertex);
    out.whole(int(textures.size()));
    for (const QString& texture : textures)
        out.text(texture);

    out.whole(int(materials.size()));
    for (const Material& each : materials) {
        out.name(each.name).floats({each.diffuse.begin(), each.diffuse.end()}).zeros(4);
        out.floats({each.ambient, each.ambient, each.ambient})
            .byte(each.flags)
            .floats({0.2f, 0.4f, 0.6f, 1, each.edgeSize});
        out.index(each.texture).index(each.sphere).byte(each.sphereMode).byte(each.isToonShared);
        out.whole(each.toon, each.isToonShared ? 1 : indexSize).text("").whole(3);
    }
    writeRig(out);
    return out.bytes;
}

} // namespace toon::test
