#include "core/assets/assimp/assimp_process.h"

#include "core/assets/assimp/model_archive.h"
#include "core/assets/texture_alpha.h"
#include "core/base/files.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QScopeGuard>

namespace toon {
namespace {

/// From the reply's first byte on; empty if the program gave none.
QByteArray replyFor(const QString& path, Loading& loading) {
    // Many times what a slow machine needs.
    const qint64 patienceSeconds = 20 + 5 * QFileInfo(path).size() / mebibyte;
    const QDeadlineTimer deadline(1000 * patienceSeconds);
    QProcess reader;
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(QCoreApplication::applicationDirPath() + "/toonsmith-assimp", {path}, QIODevice::ReadOnly);
    if (!reader.waitForStarted())
        throw InputError(path, "needs " + reader.program() + ", which cannot be started; install Toonsmith again");
    const auto stop = qScopeGuard([&reader] {
        reader.kill();
        reader.waitForFinished();
    });

    for (bool isRunning = true; isRunning;) {
        isRunning = !reader.waitForFinished(50) && reader.state() != QProcess::NotRunning;
        quint8 percent = 0;
        while (reader.bytesAvailable() > 0 && quint8(reader.peek(1).front()) <= 100)
            percent = quint8(reader.read(1).front());
        loading.reach(float(percent) / 100.0f);
        if (deadline.hasExpired())
            throw InputError(
                path, QString("was still not read after %1 seconds; it is probably damaged").arg(patienceSeconds));
    }
    return reader.exitStatus() == QProcess::NormalExit ? reader.readAll() : QByteArray();
}

} // namespace

Model readModelApart(const QString& path, Loading& loading) {
    const QByteArray reply = replyFor(path, loading);
    if (reply.isEmpty())
        throw InputError(path, "cannot be read as a model: its counts or references do not agree with each other");
    if (AssimpReply(reply.front()) == AssimpReply::Refusal)
        throw InputError(path, QString::fromUtf8(reply.sliced(1)));
    Model model = readModelArchive(QByteArrayView(reply).sliced(1), path);

    std::vector<int> seeThrough;
    for (int slot = 0; slot < int(model.slots.size()); ++slot)
        if (const Parameters& given = model.slots[slot].described.parameters;
            given.contains("alphaMode") && !given.contains("opacity"))
            seeThrough.push_back(slot);
    chooseAlphaModes(model, seeThrough, loading);
    return model;
}

} // namespace toon
