// toonsmith-assimp: reads one model for the editor or the command line. See core/assets/assimp/assimp_process.h.

#include "core/assets/assimp/assimp_model.h"
#include "core/assets/assimp/assimp_process.h"
#include "core/assets/assimp/model_archive.h"

#include <QCoreApplication>
#include <QFile>

#include <future>

using namespace toon;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QFile out;
    if (argc != 2 || !out.open(1, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return 2;

    Loading loading;
    std::future<Model> reading =
        std::async(std::launch::async, readAssimpModel, QCoreApplication::arguments().back(), std::ref(loading));
    // Writing also finds out if whoever asked has gone.
    while (reading.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout)
        if (!out.putChar(char(100.0f * std::min(loading.fraction() / Loading::modelShare, 1.0f))))
            std::_Exit(1);

    const auto refuse = [&out](const QString& cause) { out.write(char(AssimpReply::Refusal) + cause.toUtf8()); };
    try {
        const Model model = reading.get();
        out.putChar(char(AssimpReply::Archive));
        writeModelArchive(model, out);
    } catch (const InputError& error) {
        refuse(error.diagnostic().message);
    } catch (const std::bad_alloc&) {
        refuse("there is not enough memory for this");
    }
}
