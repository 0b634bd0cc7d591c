import "./design/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter } from "react-router";
import { followOtherTabs } from "./api/tabOwner";
import { followDevice } from "./design/appearance";
import { directByLanguage } from "./i18n/direction";
import { App } from "./shell/App";
import { routes } from "./shell/routes";

followDevice();
directByLanguage();
followOtherTabs();
createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App router={createBrowserRouter(routes)} />
  </StrictMode>,
);
