#pragma once

#include "core/base/diagnostic.h"

#include <QtEndian>
#include <glm/glm.hpp>

namespace toon {

/// Reads a little-endian file from front to back. Running off its end throws InputError.
class ByteReader {
public:
    ByteReader(QByteArrayView bytes, QString file) : m_rest(bytes), m_file(std::move(file)) {}

    qsizetype remaining() const { return m_rest.size(); }
    [[noreturn]] void fail(const QString& cause) const { throw InputError(m_file, cause); }
    [[noreturn]] void failAsCutOff() const { fail("the file is cut off before its end, or damaged"); }

    QByteArrayView take(qsizetype size) {
        if (size < 0 || size > m_rest.size())
            failAsCutOff();
        return std::exchange(m_rest, m_rest.sliced(size)).first(size);
    }

    template <typename T>
    T read() {
        return qFromLittleEndian<T>(take(sizeof(T)).data());
    }

    template <glm::length_t Width>
    glm::vec<Width, float> floats() {
        glm::vec<Width, float> vector;
        qFromLittleEndian<float>(take(sizeof(vector)).data(), Width, &vector);
        return vector;
    }

private:
    QByteArrayView m_rest;
    QString m_file;
};

} // namespace toon
