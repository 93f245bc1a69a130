//! IndexedDB, which holds each picture's bytes under its id. It may be full, blocked or hung.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Function, Promise, Uint8Array};
use sandtable::internal::geometry::PictureId;
use sandtable::internal::pictures::Picture;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const NAME: &str = "sandtable";
const STORE: &str = "pictures";
/// Safari has been known never to answer.
const PATIENCE_MS: u32 = 10_000;

pub struct Database(IdbDatabase);

impl Database {
    pub async fn open() -> Option<Self> {
        let request = window().indexed_db().ok()??.open_with_u32(NAME, 1).ok()?;
        let opening = request.clone();
        let create = Closure::once_into_js(move || {
            if let Ok(database) = opening.result() {
                database.unchecked_into::<IdbDatabase>().create_object_store(STORE).ok();
            }
        });
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        Some(Self(answer(&request).await?.unchecked_into()))
    }

    pub async fn ids(&self) -> Option<Vec<PictureId>> {
        let keys = answer(&self.store(IdbTransactionMode::Readonly)?.get_all_keys().ok()?).await?;
        let id = |key: JsValue| key.as_string()?.try_into().ok();
        Some(keys.unchecked_into::<Array>().iter().filter_map(id).collect())
    }

    /// Nothing if it is missing or damaged.
    pub async fn read(&self, id: PictureId) -> Option<Picture> {
        let bytes = answer(&self.store(IdbTransactionMode::Readonly)?.get(&key(id)).ok()?).await?;
        Picture::new(bytes.dyn_into::<Uint8Array>().ok()?.to_vec()).filter(|it| it.id() == id)
    }

    /// As bytes, since Safari's private windows refuse a `Blob`.
    pub async fn write(&self, picture: &Picture) -> Option<()> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        store.put_with_key(&Uint8Array::from(picture.bytes()), &key(picture.id())).ok()?;
        committed(&store).await
    }

    pub async fn delete(&self, id: PictureId) -> Option<()> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        store.delete(&key(id)).ok()?;
        committed(&store).await
    }

    fn store(&self, mode: IdbTransactionMode) -> Option<IdbObjectStore> {
        self.0.transaction_with_str_and_mode(STORE, mode).ok()?.object_store(STORE).ok()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

fn key(id: PictureId) -> JsValue {
    id.to_string().into()
}

async fn answer(request: &IdbRequest) -> Option<JsValue> {
    outcome(&|succeed, fail| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
    })
    .await?;
    request.result().ok()
}

/// A full disk fails the transaction after its request has succeeded.
async fn committed(store: &IdbObjectStore) -> Option<()> {
    let transaction = store.transaction();
    outcome(&|succeed, fail| {
        transaction.set_oncomplete(Some(succeed));
        transaction.set_onabort(Some(fail));
    })
    .await
}

async fn outcome(listen: &dyn Fn(&Function, &Function)) -> Option<()> {
    let mut _timer = None;
    let promise = Promise::new(&mut |succeed, fail| {
        listen(&succeed, &fail);
        _timer = Some(Timeout::new(PATIENCE_MS, move || drop(fail.call0(&JsValue::NULL))));
    });
    JsFuture::from(promise).await.ok().map(drop)
}
