// A host program with the whole editor inside it as one widget.

#include "core/base/paths.h"
#include "widgets/theme/theme.h"
#include "widgets/workspace/workspace.h"

#include <QApplication>
#include <QLabel>
#include <QVBoxLayout>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    toon::theme::apply();

    QWidget host;
    auto* status = new QLabel("A studio's own tool");
    auto* editor = new toon::Workspace(&host);
    auto* column = new QVBoxLayout(&host);
    column->addWidget(status);
    column->addWidget(editor, 1);

    // Saving, and telling the user of failures, are the host's to do.
    toon::Document& document = editor->document();
    QObject::connect(&document, &toon::Document::changed, status, [&document, status] {
        status->setText(document.name() + (document.isModified() ? " has unsaved edits" : " is unchanged"));
    });
    QObject::connect(&editor->session(), &toon::Session::failed, status,
                     [status](const toon::Diagnostic& cause) { status->setText(cause.toString()); });
    if (argc > 1)
        editor->open(toon::absolutePath(QApplication::arguments().at(1)));

    host.resize(1366, 768);
    host.show();
    return QApplication::exec();
}
